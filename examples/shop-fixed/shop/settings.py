from pydantic_settings import BaseSettings


class Settings(BaseSettings):
    database_url: str = "sqlite:///shop.db"
    carrier_url: str = "https://carrier.example.com"
    storefront_origin: str = "https://shop.example.com"


settings = Settings()
