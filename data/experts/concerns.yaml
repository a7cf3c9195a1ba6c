# The details that code can deal with, each with a regular expression for the whole name of a call that does so.
the database: (.*\.)?_?(db|db_session|database|cursor|conn|connection|prisma|knex)\.[\w.]+|(.*\.)?session\.(add|add_all|commit|query|exec|execute|scalars?|flush|rollback)|\w+\.objects\.\w+|(sqlite3|psycopg2?|pymysql)\.connect|sqlite3_\w+|PQexec\w*
the network: (requests|httpx|axios)\.(get|post|put|patch|delete|head|request)|axios|fetch|(urllib\.request\.)?urlopen|https?\.(get|request)|socket\.(socket|create_connection)|curl_easy_perform
files: f?open|(fs|fsp|shutil)\.[\w.]+|os\.(remove|unlink|rename|makedirs|mkdir)|(read|write|append)File(Sync)?|.*\.(read|write)_(text|bytes)
other programs: subprocess\.\w+|os\.system|(child_process\.)?(execSync|execFile|execFileSync|spawn|spawnSync)|execa|popen|system
mail: smtplib\.\w+|.*\.(sendmail|sendMail)|send_mail|nodemailer\.\w+
the terminal: print|input|printf|puts|console\.log|click\.echo
the page: document\.\w+|alert|render_template
